omit-lockfile-registry-resolved=true
fund=false
audit=false
# No package here needs its install script, and one that ran might ask for a C++ compiler.
ignore-scripts=true
