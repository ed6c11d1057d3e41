#!/bin/sh
# Usage: unpack_package.sh PACKAGE FOLDER INSTALL_INSTEAD
# Makes FOLDER hold the files of a Debian package, without root.
set -eu
package=$1 folder=$2

mkdir -p "$(dirname "$folder")"
if dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed'; then
  ln -s / "$folder"
  exit
fi

work=$(cd "$(mktemp -d "$folder.XXXXXX")" && pwd)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial"
apt() { apt-get -qq -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"; }

# A fresh machine has no package lists, and only root may update the system's.
if (cd "$work" && { apt-get -qq download "$package" || { apt update && apt download "$package"; }; }) >/dev/null 2>&1; then
  dpkg-deb -x "$work"/*.deb "$work/files"
  mv "$work/files" "$folder"
else
  echo "Could not fetch $package. Install it with: sudo apt-get install $3" >&2
  exit 1
fi
