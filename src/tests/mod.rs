//! Tests of the whole library.

mod properties;
