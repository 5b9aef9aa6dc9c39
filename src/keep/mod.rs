//! The formats that outlive a visit: links and stored data.

pub mod link;
