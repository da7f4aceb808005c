#include <fmt/core.h>

#include <algorithm>

#include "probes/support/report_text.h"
#include "runtime/cli/analysis/checker.h"
#include "runtime/cli/command.h"

namespace spyglass {

int checkCommand(const std::vector<std::string>& paths, const std::vector<std::string>& libraries) {
    analysis::SourceIndex index;
    for (const std::string& each : libraries) {
        index.read(each);
    }
    std::set<std::string> keys;
    for (const std::string& path : paths) {
        const std::vector<std::string> found = index.read(path);
        if (found.empty())
            throw std::invalid_argument(fmt::format("there is no .st file in {}", path));
        keys.insert(found.begin(), found.end());
    }
    index.link();

    analysis::Checker checker(index);
    std::string text;
    for (const std::string& key : keys) {
        for (const analysis::Finding& each : checker.check(index.files().at(key))) {
            text += probes::printable(fmt::format("{}:{}:{}: {}", each.path, each.position.line,
                                                  each.position.column, each.message)) +
                    '\n';
        }
    }
    return std::max(printReport(text), text.empty() ? 0 : kExitFailure);
}

}  // namespace spyglass
