#!/bin/sh
# Usage: run_tests.sh TESTS FILTER. Runs the tests that a GoogleTest filter chooses. The filter, and each of its
# patterns, must match some test, so that a suite that is renamed cannot drop out unnoticed.
set -euf

for pattern in "$2" $(echo "$2" | tr ':-' '  '); do
  if ! "$1" --gtest_list_tests --gtest_filter="$pattern" | grep -q '^  '; then
    echo "No test matches $pattern." >&2
    exit 1
  fi
done
exec "$1" --gtest_brief=1 --gtest_filter="$2"
