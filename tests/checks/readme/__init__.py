"""The samples, charts and figures of both READMEs and of the manual for labs are true."""
