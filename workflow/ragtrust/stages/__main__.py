"""`launch.py ragtrust.stages` runs the job that is on its standard input."""

from ragtrust.stages.job import main

if __name__ == "__main__":
    main()
