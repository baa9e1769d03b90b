//! The crate's modules import one another in one direction only.

use std::fs;
use std::path::Path;

/// Each may import those before it, and none after.
const LAYERS: [&str; 11] =
    ["text", "minecraft", "durability", "anvil", "armor", "fight", "cyberpunk", "export", "params", "screens", "wasm"];

fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    source.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The first word of each path that starts at the crate's root, those in `crate::{a, b}` too.
fn imported(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(|path| path.trim().split(|letter: char| !letter.is_alphanumeric()).next().unwrap()).collect()
}

#[test]
fn no_module_imports_one_above_it() {
    assert_eq!(imported("use crate::{Id, armor}; crate::text::trim()"), ["Id", "armor", "text"]);
    for (place, layer) in LAYERS.iter().enumerate() {
        let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        let upward: Vec<_> = imported(&code).into_iter().filter(|name| LAYERS[place + 1..].contains(name)).collect();
        assert!(upward.is_empty(), "{layer} imports {upward:?}");
    }
}

#[test]
fn rules_never_ask_which_edition_they_have() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(code_in(&source).matches("is_modern").count(), 1);
    // The default edition is named, but no other.
    for layer in ["durability", "anvil", "armor", "fight", "params", "screens"] {
        let code = code_in(&source.join(layer));
        assert_eq!(code.matches("Edition::Java1").count() + code.matches("Edition::Bedrock").count(), 0, "{layer}");
    }
}
