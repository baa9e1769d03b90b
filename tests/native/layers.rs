//! The crate's modules import one another in one direction only, and only the editions' files name an edition.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use armorlab::Id;
use armorlab::minecraft::Edition;

/// Each may import those before it, and none after.
const LAYERS: [&str; 14] = [
    "text",
    "minecraft",
    "durability",
    "anvil",
    "enchanting",
    "armor",
    "fight",
    "kit",
    "cyberpunk",
    "export",
    "params",
    "screens",
    "calculator",
    "wasm",
];

/// The names that lead from the crate's root to a module or an item.
type Route = Vec<String>;

/// The code of each module, without comments.
fn modules() -> BTreeMap<Route, String> {
    fn gather(path: &Path, route: &[String], found: &mut BTreeMap<Route, String>) {
        for entry in fs::read_dir(path).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let inner = if ["mod", "lib"].contains(&name) { route.to_vec() } else { [route, &[name.into()]].concat() };
            if path.is_dir() {
                gather(&path, &inner, found);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let source = fs::read_to_string(&path).unwrap();
                let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
                found.insert(inner, code.collect::<Vec<_>>().join("\n"));
            }
        }
    }
    let mut found = BTreeMap::new();
    gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    found
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Reads `a::{b, c::d}` at the start of a text as the paths `a::b` and `a::c::d`, and returns the rest.
fn read_paths<'a>(text: &'a str, start: &[String], paths: &mut Vec<Route>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_paths(rest, start, paths).trim_start_matches(|letter| !",}".contains(letter));
            rest = rest.strip_prefix(',').unwrap_or(rest);
        }
        return &rest.trim_start()[1..];
    }
    let (name, rest) = text.split_at(text.find(|letter| !is_in_a_name(letter)).unwrap_or(text.len()));
    let path = [start, &[name.into()]].concat();
    if let Some(rest) = rest.strip_prefix("::") {
        return read_paths(rest, &path, paths);
    }
    paths.push(path);
    rest
}

/// Every path in some code that starts with a word.
fn paths_from(word: &str, code: &str) -> Vec<Route> {
    let mut paths = Vec::new();
    for (place, _) in code.match_indices(&format!("{word}::")) {
        if !code[..place].ends_with(|letter| is_in_a_name(letter) || letter == ':') {
            read_paths(&code[place..], &[], &mut paths);
        }
    }
    paths
}

/// The module that defines what a route names, which may lie behind re-exports.
fn home(route: &[String], modules: &BTreeMap<Route, String>) -> Route {
    let depth = (0..=route.len()).rfind(|&depth| modules.contains_key(&route[..depth])).unwrap();
    let (module, rest) = route.split_at(depth);
    let children = modules.keys().filter_map(|other| other.split_last()).filter(|(_, parent)| *parent == module);
    let mut offered = children.flat_map(|(child, _)| paths_from(child, &modules[module]));
    let source = offered.find(|path| path.last() == rest.first());
    source.map_or(module.to_vec(), |path| home(&[module, &path].concat(), modules))
}

/// Each module with each that it imports.
fn imports() -> BTreeSet<(Route, Route)> {
    let modules = modules();
    let mut found = BTreeSet::new();
    for (module, code) in &modules {
        for path in [paths_from("crate", code), paths_from("super", code)].concat() {
            let steps_up = path.iter().take_while(|name| *name == "super").count();
            let start = if steps_up == 0 { &[] } else { &module[..module.len() - steps_up] };
            found.insert((module.clone(), home(&[start, &path[steps_up.max(1)..]].concat(), &modules)));
        }
    }
    found
}

#[test]
fn imports_are_followed_through_lists_and_re_exports() {
    let paths = paths_from("crate", "use crate::{Id, armor::{a, b as c},\n};\ncrate::text::trim()");
    let paths: Vec<_> = paths.iter().map(|path| path[1..].join("::")).collect();
    assert_eq!(paths, ["Id", "armor::a", "armor::b", "text::trim"]);
    assert_eq!(home(&["minecraft", "Hit"].map(String::from), &modules()), ["minecraft", "attack", "hit"]);
}

#[test]
fn no_module_imports_a_layer_above_it() {
    let layer = |route: &Route| LAYERS.iter().position(|layer| route.first().is_some_and(|name| name == layer));
    let is_upward = |(from, to): &(Route, Route)| {
        from.first().is_some_and(|name| name != "bin") && layer(from) < layer(to) && layer(to) > Some(0)
    };
    let upward: Vec<_> = imports().into_iter().filter(is_upward).collect();
    assert!(upward.is_empty(), "{upward:?}");
}

#[test]
fn no_sibling_modules_import_one_another_in_a_circle() {
    // What a folder's files import counts as the folder's.
    let between_siblings = |(from, to): (Route, Route)| {
        let depth = from.iter().zip(&to).position(|(one, other)| one != other)?;
        Some((from[..=depth].join("::"), to[..=depth].join("::")))
    };
    let direct: BTreeSet<_> = imports().into_iter().filter_map(between_siblings).collect();
    let leads = |start: &String, end: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(module) = open.pop() {
            open.extend(direct.iter().filter(|(from, to)| from == module && seen.insert(to)).map(|(_, to)| to));
        }
        seen.contains(end)
    };
    let in_circles =
        direct.iter().filter(|(from, to)| leads(to, from)).map(|(from, to)| format!("{from} imports {to}"));
    let in_circles: Vec<_> = in_circles.collect();
    assert!(in_circles.is_empty(), "{}", in_circles.join("\n"));
}

#[test]
fn only_the_editions_files_name_an_edition() {
    let names: Vec<_> = Edition::ALL.iter().map(|edition| format!("{edition:?}")).collect();
    for (module, code) in modules() {
        if module.starts_with(&["minecraft".into(), "editions".into()]) {
            continue;
        }
        let mut words = code.split(|letter| !is_in_a_name(letter));
        assert_eq!(words.find(|word| names.iter().any(|name| name == word)), None, "{module:?}");
        assert_eq!(Edition::IDS.iter().find(|id| code.contains(&format!("\"{id}\""))), None, "{module:?}");
    }
}
