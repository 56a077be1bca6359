"""The experiments that measure the methods of `ragtrust.verify`."""
