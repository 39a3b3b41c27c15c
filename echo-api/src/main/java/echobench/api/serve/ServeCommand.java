package echobench.api.serve;

import echobench.api.ConnectionObserver;
import echobench.api.EchoServer;
import echobench.api.EchoServerProvider;
import echobench.api.EchoServers;
import echobench.cli.ExitCode;
import echobench.cli.Refusal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Runs one echo server until it is stopped.",
        sortOptions = false,
        footer = {
            "",
            "Example:",
            "  echobench serve reactor-multi --port 7000 --protocol framed --work sleep:1ms --offload 16"
        })
public final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "NAME", description = "The server; 'echobench list' names them.")
    private String name;

    @Mixin
    private ServerSetup setup = new ServerSetup();

    @Override
    public Integer call() throws InterruptedException {
        EchoServerProvider provider = EchoServers.named(name);
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            ServerSetup.whyNot(provider, option.longestName()).ifPresent(reason -> {
                throw Refusal.wrongUsage(provider.name() + " does not take " + option.longestName() + ": " + reason);
            });
        }
        EchoServer server = setup.start(provider, ConnectionObserver.NONE, new LoopStress());
        spec.commandLine()
                .getOut()
                .println("listening on " + Listening.at(server.address()).address());
        // A signal ends the process, and the kernel closes its sockets.
        Thread.currentThread().join();
        return ExitCode.DONE;
    }
}
