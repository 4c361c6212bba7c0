//! What threads, certificates and plug-ins do to a campaign's time.

use std::process::Command;

use gadgetry::Campaign;
use gadgetry::plugin::Launcher;

use crate::measure::{chain, repository, running};

fn campaign(name: &str, cases: usize) -> Campaign {
    Campaign::new([chain(name)]).random(cases)
}

pub(crate) fn threads() {
    let all =
        Campaign::new(["chat-noir", "maker-breaker", "maker-maker"].map(chain)).random(10_000);
    println!("two threads against one: {:.2}", running(all.clone(), 1) / running(all, 2));
}

pub(crate) fn certificates() {
    println!("a campaign with --certify against one without, at default sizes");
    for (name, cases) in [
        ("chat-noir", 2000),
        ("maker-breaker", 2000),
        ("maker-maker", 20_000),
        ("geography", 10_000),
        ("yavalath", 200),
    ] {
        let ratio =
            running(campaign(name, cases).certify(true), 1) / running(campaign(name, cases), 1);
        println!("  {name:14} {ratio:.1}");
    }
}

/// Wraps a plug-in so that it adds up the time in its own functions, and prints that as it goes.
const STOPWATCH: &str = "
import time
spent, calls = 0.0, 0
def watched(function):
    def call(source):
        global spent, calls
        start = time.perf_counter()
        result = function(source)
        spent, calls = spent + time.perf_counter() - start, calls + 1
        if calls == 2 * CASES:
            open(__file__ + '.seconds', 'w').write(str(spent))
        return result
    return call
reduce, size = watched(reduce), watched(size)
";

const SWAP_FIRST: &str = "
SOURCE, ANSWER, SIZES = 'maker-breaker', 'same', (1, 14)
def size(game): return {}
def reduce(game):
    game['vertices'].append('new')
    if game['first'] == 'maker':
        return {**game, 'edges': game['edges'] + [['new']], 'first': 'breaker'}
    return {**game, 'edges': [edge + ['new'] for edge in game['edges']], 'first': 'maker'}
";

pub(crate) fn plugins() {
    const CASES: u16 = 5000;
    assert!(Command::new("python3").arg("--version").output().is_ok(), "python3 is installed");
    println!(
        "a Python campaign against the sum of the plug-in's own time and the built-in campaign"
    );
    let chat_noir =
        std::fs::read_to_string(repository("examples/plugins/chat_noir.py")).expect("it is there");
    for (name, code) in [("chat-noir", chat_noir.as_str()), ("swap-first", SWAP_FIRST)] {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let start = |code: String| {
            std::fs::write(folder.path().join("mine.py"), code).expect("the folder can be written");
            let plugin =
                Launcher::default().python(folder.path().join("mine.py")).expect("it loads");
            running(Campaign::new(plugin.reduction()).random(CASES.into()), 1)
        };
        let (whole, built_in) = (start(code.to_owned()), running(campaign(name, CASES.into()), 1));
        start(format!("{code}\nCASES = {CASES}{STOPWATCH}"));
        let own =
            std::fs::read_to_string(folder.path().join("mine.py.seconds")).expect("it was written");
        let sum = own.parse::<f64>().expect("it is a number") + built_in;
        let extra = (whole - sum) / f64::from(CASES) * 1e6;
        println!("  {name:14} {:.2}   ({extra:.0} µs more for each case)", whole / sum);
    }
}
