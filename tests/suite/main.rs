//! Tests of the public library and the command line, as one program so that it is linked once.

mod architecture;
mod campaigns;
mod certificates;
mod claims;
mod command_line;
mod coverage;
mod golden;
mod known_values;
mod long_campaigns;
mod mutation;
mod outside;
mod reading;
mod shards;
mod slips;
mod support;
mod yavalath;
