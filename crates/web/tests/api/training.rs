//! `/api/training`.
