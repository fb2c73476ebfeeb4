//! `/api/tournaments`.
