//! `/api/lessons`.
