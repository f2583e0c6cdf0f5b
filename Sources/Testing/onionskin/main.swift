import Glibc
import OnionskinCommandLine

exit(Tool.run(Array(CommandLine.arguments.dropFirst())).rawValue)
