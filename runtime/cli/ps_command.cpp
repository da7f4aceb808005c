#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "runtime/cli/attach_commands.h"
#include "runtime/cli/command.h"
#include "runtime/inspect/attach/client.h"
#include "runtime/inspect/attach/process_reports.h"

namespace spyglass {
namespace {

std::string commandLineOf(int pid) {
    std::ifstream file(fmt::format("/proc/{}/cmdline", pid));
    std::string line;
    for (std::string word; std::getline(file, word, '\0');) {
        line += (line.empty() ? "" : " ") + attach::printable(word);
    }
    return line;
}

std::string listVms() {
    std::string text = "    PID  COMMAND\n";
    for (const attach::OsPid vm : attach::findVms()) {
        text +=
            fmt::format("{:7}  {}\n", static_cast<int>(vm), commandLineOf(static_cast<int>(vm)));
    }
    return text;
}

}  // namespace

int psCommand(const PsOptions& options) {
    if (!options.pid) return printReport(listVms());
    attach::Client client(attach::OsPid{*options.pid});
    const auto kind = options.asJson ? attach::Kind::ListAsJson : attach::Kind::List;
    return printReport(client.ask(kind, options.limit, options.order));
}

}  // namespace spyglass
