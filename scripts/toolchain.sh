# shellcheck shell=bash
# Sourced by the other scripts: finds the repository's root, a JDK 25 and Maven.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

# Java takes the encoding of file names and arguments from the locale, which cron and containers leave at ASCII.
export LC_ALL=C.UTF-8

fail() {
  printf 'echobench: %s\n' "$@" >&2
  exit 1
}

# Sets JAVA_HOME to the first JDK 25 in JAVA_HOME, PATH or the usual install folders.
find_jdk() {
  local home on_path
  on_path=$(readlink -f "$(command -v javac)" || true)
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    ~/.sdkman/candidates/java/* ~/.jdks/* ~/.local/share/mise/installs/java/*; do
    if [[ -x $home/bin/javac ]] && grep -qs '^JAVA_VERSION="25[."]' "$home/release"; then
      export JAVA_HOME=$home
      return
    fi
  done
  fail "found no JDK 25. Install one (apt install openjdk-25-jdk-headless, dnf install java-25-openjdk-devel, or from https://adoptium.net), or point JAVA_HOME at it."
}

# Runs Maven on the whole project.
maven() {
  command -v mvn >/dev/null ||
    fail "found no Maven. Install 3.8.7 or later (apt install maven, dnf install maven, or from https://maven.apache.org)."
  (cd "$root" && mvn -B -ntp -Dstyle.color=never "$@")
}
