//! Montano's server and its page.
