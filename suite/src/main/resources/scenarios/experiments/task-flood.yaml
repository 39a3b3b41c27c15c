description: Steady echoes and a 10 ms timer, on a loop whose task queue is empty or always full
servers: [reactor-multi, netty-epoll]
workers: 1
timer-probe: 10ms
connections: 20
variants:
  quiet:
  flooded:
    task-flood: spin:1ms
phases:
  - name: steady
    rate: 2k
