description: One rate over 1,000 connections, with 9,000 idle ones beside them, over all 10,000, then silence
servers: [bio, reactor-multi, netty-epoll]
connections: 10k
phases:
  - name: warm-up
    measure: false
    connections: 1k
  - name: few
    connections: 1k
    rate: 20k
  - name: mostly-idle
    active: 1k
    rate: 20k
  - name: many
    rate: 20k
  - name: silent
    active: 0
