description: 10,000 connections, idle, then at a steady 10,000 messages a second, then flat out
connections: 10k
size: 64
phases:
  - name: idle
    active: 0
  # Flat out, the JIT compiles in seconds what would take minutes at the steady rate.
  - name: warm-up
    measure: false
  - name: steady
    rate: 10k
  - name: flat-out
