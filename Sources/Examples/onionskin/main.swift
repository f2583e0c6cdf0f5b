import Glibc
import OnionskinCatalogCommands
import OnionskinCommandLine

exit(Tool.onionskin.run(Array(CommandLine.arguments.dropFirst())).rawValue)
