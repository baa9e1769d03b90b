# Finds or installs the tools, and puts them on PATH. Sourced by the scripts beside this folder.
# Tools go in the user's cache folder, so a fresh clone reuses them.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/armorlab"
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
LEAST_RUST_MINOR=88
LEAST_NODE=20
TRUNK_VERSION=0.21.14
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
BINARYEN_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
BINARYEN_FOLDER="binaryen-version_$BINARYEN_VERSION"
BINDGEN_ROOT="$CACHE/wasm-bindgen-$BINDGEN_VERSION"
export PATH="$BINDGEN_ROOT/bin:$CACHE/rust/bin:$CACHE/trunk/bin:$CACHE/$BINARYEN_FOLDER/bin:$CACHE/node/bin:$PATH:$HOME/.cargo/bin"

have() { command -v "$1" >/dev/null 2>&1; }
say() { printf '\n== %s\n' "$*" >&2; }

give_up() {
  printf '\nSet-up cannot go on. %s\n' "$*" >&2
  exit 1
}

# conda_install FOLDER PACKAGE...
conda_install() {
  local manager
  manager=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  say "Installing ${*:2} from conda-forge"
  "$manager" create --quiet --yes --prefix "$CACHE/$1" --override-channels --channel conda-forge "${@:2}" >&2 && hash -r
}

# cargo_install FOLDER CRATE VERSION [FLAG...]. Unoptimised, since that builds four times as fast.
cargo_install() {
  say "Building $2 $3, which takes a few minutes once"
  cargo install "$2" --version "$3" --root "$1" --debug --config 'profile.dev.debug=false' "${@:4}" && hash -r
}

# Binaryen's own release, which unpacks to BINARYEN_FOLDER. Neither npm's build nor Cargo's has wasm-split.
download_binaryen() {
  local platform
  case "$(uname -s)" in
    Linux) platform=$(uname -m)-linux ;;
    Darwin) platform=$(uname -m)-macos ;;
    *) return 1 ;;
  esac
  say "Downloading Binaryen $BINARYEN_VERSION"
  local releases=https://github.com/WebAssembly/binaryen/releases/download
  mkdir -p "$CACHE"
  curl --fail --silent --show-error --location "$releases/version_$BINARYEN_VERSION/$BINARYEN_FOLDER-$platform.tar.gz" |
    tar --extract --gzip --directory "$CACHE" || { rm -rf "${CACHE:?}/$BINARYEN_FOLDER"; return 1; }
  hash -r
}

apt_install() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null && hash -r
}

rust_is_ready() {
  have rustc && [ "$(rustc --version | cut -d. -f2)" -ge "$LEAST_RUST_MINOR" ] && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

node_is_ready() { have node && have npm && [ "$(node --version | sed 's/^v//; s/\..*//')" -ge "$LEAST_NODE" ]; }
binaryen_is_ready() { have wasm-split && [ "$(wasm-opt --version | cut -d' ' -f3)" = "$BINARYEN_VERSION" ]; }

# Trunk's list of what to build. No visitor sees this page.
list_programs() {
  # These make a file a little longer, and 4% lighter once gzipped.
  local file for_gzip='--skip-pass=memory-packing --skip-pass=merge-similar-functions --one-caller-inline-max-function-size=30'
  echo '<!doctype html><html><head>'
  for file in programs/src/bin/*.rs; do
    echo "<link data-trunk rel=\"rust\" href=\"../Cargo.toml\" data-bin=\"$(basename "$file" .rs)\" data-type=\"worker\" data-bindgen-target=\"web\" data-typescript data-wasm-opt=\"z\" data-wasm-opt-params=\"$for_gzip\" />"
  done
  echo '</head><body></body></html>'
}

set_up_build() {
  list_programs >programs/src/index.html
  rust_is_ready ||
    { have rustup && rustup target add "$WASM_TARGET" && rust_is_ready; } ||
    conda_install rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    give_up "Install Rust 1.$LEAST_RUST_MINOR or later with rustup, then run: rustup target add $WASM_TARGET"
  node_is_ready || conda_install node "nodejs>=$LEAST_NODE" || give_up "Install Node.js $LEAST_NODE or later, with npm."
  have trunk || conda_install trunk "trunk=$TRUNK_VERSION" || cargo_install "$CACHE/trunk" trunk "$TRUNK_VERSION" --locked ||
    give_up "Install Trunk: cargo install trunk --locked"
  binaryen_is_ready || conda_install "$BINARYEN_FOLDER" "binaryen=$BINARYEN_VERSION" ||
    { download_binaryen && binaryen_is_ready; } ||
    give_up "Put the programs of Binaryen $BINARYEN_VERSION, from github.com/WebAssembly/binaryen/releases, on PATH."
  # The command must be the very version of the crate.
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ] ||
    cargo_install "$BINDGEN_ROOT" wasm-bindgen-cli "$BINDGEN_VERSION" ||
    give_up "Install wasm-bindgen: cargo install wasm-bindgen-cli --version $BINDGEN_VERSION"
  if [ ! -x node_modules/.bin/esbuild ] || [ package-lock.json -nt node_modules/.package-lock.json ]; then
    say "Installing the npm packages"
    # Without scripts, since this package's own `prepare` script is the build.
    npm ci --ignore-scripts --include=dev >&2
  fi
  # Keeps this machine's paths out of the wasm files.
  cargo fetch --locked --quiet
  local flags="" sources
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    case "$sources" in *" "*) ;; *) flags+=" --remap-path-prefix=$sources=crates" ;; esac
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags
}

first_of() {
  local name
  for name in "$@"; do command -v "$name" && return; done
}

find_chromium() {
  CHROMIUM=${CHROMIUM:-$(first_of chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" || true)}
  CHROMEDRIVER=${CHROMEDRIVER:-$(first_of chromedriver || true)}
  export CHROMIUM CHROMEDRIVER
  [ -n "$CHROMIUM" ] && [ -n "$CHROMEDRIVER" ]
}

set_up_chromium() {
  find_chromium || { apt_install chromium chromium-driver fonts-noto-core && find_chromium; } ||
    give_up "Install Chromium and its driver (Debian: apt install chromium chromium-driver), or set CHROMIUM and CHROMEDRIVER to their paths."
}

find_firefox() {
  FIREFOX=${FIREFOX:-$(first_of firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox || true)}
  export FIREFOX
  [ -n "$FIREFOX" ]
}

set_up_firefox() {
  find_firefox || { apt_install firefox-esr && find_firefox; } ||
    give_up "Install Firefox (Debian: apt install firefox-esr), or set FIREFOX to its path."
}

webkit_is_ready() {
  WEBKIT_DRIVER=${WEBKIT_DRIVER:-$(first_of WebKitWebDriver || true)}
  export WEBKIT_DRIVER
  [ -n "$WEBKIT_DRIVER" ] && have xvfb-run && have xauth
}

# The browser, a font and software GL come as these packages' dependencies. xvfb-run needs xauth, which xvfb only recommends.
set_up_webkit() {
  local packages=(webkit2gtk-driver xvfb xauth)
  webkit_is_ready || { apt_install "${packages[@]}" && webkit_is_ready; } ||
    give_up "Install WebKitGTK's driver, Xvfb and xauth (Debian: apt install ${packages[*]}). Set WEBKIT_DRIVER if WebKitWebDriver is not on PATH."
}

# MediaWiki's own download has a Lua in Scribunto's folder. Debian's package uses the system's.
mediawiki_is_ready() {
  local scribunto="$MEDIAWIKI/extensions/Scribunto"
  [ -f "$scribunto/extension.json" ] && { have lua5.1 || [ -n "$(find "$scribunto/" -name binaries)" ]; } &&
    have php && php -r 'exit(extension_loaded("pdo_sqlite") ? 0 : 1);'
}

set_up_mediawiki() {
  export MEDIAWIKI=${MEDIAWIKI:-/usr/share/mediawiki}
  local packages=(mediawiki php-sqlite3 php-cli php-intl lua5.1)
  mediawiki_is_ready || { apt_install "${packages[@]}" && mediawiki_is_ready; } ||
    give_up "Install MediaWiki with Scribunto, Lua 5.1, and PHP with SQLite (Debian: apt install ${packages[*]}), or set MEDIAWIKI to its folder."
}

# MINECRAFT_DATA_VERSION=latest takes the newest package in place of the one that the known differences were listed for.
set_up_game_data() {
  local folder="$CACHE/minecraft-data"
  say "Installing minecraft-data"
  mkdir -p "$folder"
  npm install --prefix "$folder" --save-exact --ignore-scripts --no-audit --no-fund \
    "minecraft-data@${MINECRAFT_DATA_VERSION:-3.119.0}" >&2
  export MINECRAFT_DATA="$folder/node_modules/minecraft-data/minecraft-data/data"
}

set_up_documentation_hosts() {
  have mkdocs || apt_install mkdocs || give_up "Install MkDocs (Debian: apt install mkdocs; or pipx install mkdocs)."
  export DOCUSAURUS="$CACHE/docusaurus"
  if ! cmp -s tests/docs/docusaurus/package-lock.json "$DOCUSAURUS/installed.json"; then
    say "Installing Docusaurus"
    mkdir -p "$DOCUSAURUS"
    cp tests/docs/docusaurus/package*.json "$DOCUSAURUS"
    npm ci --prefix "$DOCUSAURUS" --ignore-scripts --no-audit --no-fund >&2
    cp "$DOCUSAURUS/package-lock.json" "$DOCUSAURUS/installed.json"
  fi
}

set_up_java() {
  have javac || apt_install default-jdk-headless || give_up "Install a Java development kit, version 11 or later."
}
