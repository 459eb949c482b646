//! The exact bias of each shuffle.
