//! Where results go: standard output and files.
