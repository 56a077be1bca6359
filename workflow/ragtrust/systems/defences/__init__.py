"""Methods that wrap another. conf/defence/ has a file for each."""
