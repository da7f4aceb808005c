#include <fmt/core.h>

#include <csignal>
#include <stdexcept>

#include "runtime/cli/attach_commands.h"
#include "runtime/cli/command.h"
#include "runtime/cli/watch.h"
#include "runtime/inspect/attach/client.h"
#include "runtime/inspect/census/census.h"

namespace spyglass {

int heapCommand(const HeapCommandOptions& options) {
    attach::Client client(attach::OsPid{options.pid});
    client.setTimeout(std::chrono::minutes(5));  // A walk takes as long as the heap is large.
    if (options.why) {
        const std::string answer = client.ask(attach::Kind::Holders, 0, *options.why);
        if (!answer.empty()) return printReport(answer);
        throw std::invalid_argument(
            fmt::format("VM {} has no class named {:?}", options.pid, *options.why));
    }
    census::Census counted = census::decode(client.ask(attach::Kind::Census));
    if (options.seconds) {
        watch(client.descriptor(), Interruptions{SIGINT, SIGTERM}, options.seconds);
        counted = census::growthOf(counted, census::decode(client.ask(attach::Kind::Census)));
    }
    const auto limit = static_cast<std::size_t>(options.limit);
    const auto figures = options.seconds ? census::Figures::Growth : census::Figures::Live;
    return printReport(options.asJson ? census::asJson(counted, limit)
                                      : census::asTable(counted, figures, limit));
}

}  // namespace spyglass
