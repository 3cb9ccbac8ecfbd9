"""Reading what words mean: reading.py picks the file's form, and each other module reads one."""
