# shellcheck shell=bash
# What the packaging scripts share. Each runs from the repository's root.

built="${CARGO_TARGET_DIR:-$PWD/target}"
version=$(cargo pkgid --locked | sed 's/.*[#@]//')

# Builds the release program. Arguments go to `cargo rustc`.
build() {
  # Bevy keeps the reflection code of all its types for a registry that we never fill. This feature
  # leaves it out, but would also empty the registry of a program that embeds us, so only we ask for it.
  cargo rustc --locked --release --bin offhand --features bevy/reflect_auto_register_static "$@"
}

# Packed relocations need glibc 2.36, which the packages ask for and a plain build cannot count on.
# Folding identical code needs lld, which is Rust's linker only on x86-64. Optimising the program as a
# whole leaves out more unused code, but takes eight minutes and 6 GiB, too much for a plain build.
build_for_linux() {
  local linking=-Wl,-z,pack-relative-relocs
  [ "$(uname -m)" != x86_64 ] || linking+=,--icf=all
  CARGO_PROFILE_RELEASE_LTO=fat build -- -C "link-arg=$linking"
}

# Prints the path of an empty folder for the package of that system.
staging_folder() {
  local folder="$built/packages/offhand-$version-$1"
  rm -rf "$folder"
  mkdir -p "$folder"
  echo "$folder"
}

# Puts our licences, and those of the crates that are built in for a target, into a folder.
add_licences() {
  cp LICENSE-MIT "$1/LICENSE-MIT.txt"
  cp LICENSE-APACHE "$1/LICENSE-APACHE.txt"
  packaging/licences "${2:-}" >"$1/third-party-licences.txt"
}
