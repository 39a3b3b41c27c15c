description: 2,000 new connections a second, each closed after 5 messages
servers: [bio, bio-virtual, reactor-multi, netty-epoll]
connections: 100
messages-per-connection: 5
phases:
  - name: warm-up
    measure: false
  - name: steady
    rate: 10k
