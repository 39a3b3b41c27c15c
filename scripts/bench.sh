#!/usr/bin/env bash
# Measures the servers and writes the report. See --help.
exec "$(dirname "$(readlink -f "$0")")/echobench" run "$@"
