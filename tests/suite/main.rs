//! Tests of the public library and the command line, as one program so that it is linked once.

mod architecture;
mod campaigns;
mod certificates;
mod claims;
mod command_line;
mod coverage;
mod exchange;
mod fuzzed;
mod golden;
mod known_values;
mod long_campaigns;
mod manual;
mod mutation;
mod outside;
mod outside_files;
mod plugin_games;
mod plugins;
mod positional;
mod reading;
mod shards;
mod slips;
mod support;
mod yavalath;
