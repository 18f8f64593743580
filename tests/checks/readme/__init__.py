"""The samples, charts and figures of both READMEs are true."""
