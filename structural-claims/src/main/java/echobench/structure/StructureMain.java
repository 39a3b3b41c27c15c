package echobench.structure;

import echobench.child.ParentLink;
import echobench.cli.ExitCode;
import echobench.cli.Refusal;
import java.util.List;
import java.util.stream.Stream;

/** The child process that runs the structural experiments named by its arguments and sends a finding for each. */
public final class StructureMain {
    private StructureMain() {}

    public static void main(String[] ids) throws InterruptedException {
        ParentLink link = new ParentLink();
        link.listen(Object.class, _ -> {});
        try {
            List<Claim> claims = Stream.of(ids).map(StructuralClaims::named).toList();
            for (Claim claim : claims) {
                link.send(claim.test());
            }
        } catch (Refusal unknownClaim) {
            System.err.println(unknownClaim.getMessage());
            System.exit(unknownClaim.exitCode());
        }
        // Netty keeps a housekeeping thread for a second after its last loop has ended.
        System.exit(ExitCode.DONE);
    }
}
