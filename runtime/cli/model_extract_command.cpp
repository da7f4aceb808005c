#include <fmt/core.h>
#include <sched.h>

#include <algorithm>
#include <csignal>
#include <list>

#include "probes/model/file/model_file.h"
#include "probes/model/report/reports.h"
#include "probes/support/file_extension.h"
#include "probes/support/report_text.h"
#include "runtime/cli/model_commands.h"
#include "runtime/cli/output_place.h"
#include "runtime/cli/report_output.h"
#include "runtime/cli/watch.h"
#include "runtime/inspect/attach/client.h"
#include "runtime/inspect/requests/extraction.h"
#include "runtime/inspect/requests/program_survey.h"
#include "runtime/session/session.h"
#include "vm/base/cgroup.h"
#include "vm/object/views.h"

namespace spyglass {
namespace {

/// How many cores those programs may run on, between them.
int coresOf(const std::vector<int>& pids) {
    cpu_set_t all{};
    std::vector<std::filesystem::path> groups;
    for (const int pid : pids) {
        cpu_set_t own{};
        if (sched_getaffinity(pid, sizeof own, &own) == 0) CPU_OR(&all, &all, &own);
        groups.emplace_back(fmt::format("/proc/{}/cgroup", pid));
    }
    const double quota = CgroupLimits::coresOfAll(groups);
    return std::max(static_cast<int>(std::min<double>(CPU_COUNT(&all), quota)), 1);
}

void sayIsWatching(const ModelOptions& options) {
    fmt::print(stderr, "spyglass: watching requests {}\n",
               options.seconds ? fmt::format("for {} s", *options.seconds) : "until Ctrl-C");
}

model::Model surveyBroker(const ModelOptions& options) {
    const Interruptions interruptions{SIGINT, SIGTERM};
    Session session({});
    const auto ask = [&](LibraryName selector, std::span<const std::string> arguments) {
        if (!session.send("NatsSurvey", selector, arguments).finished())
            throw std::runtime_error("the survey has failed");
        return session.answer();
    };
    const Value count = ask("begin:", std::array{options.broker});
    if (String::accepts(count)) throw std::runtime_error(String(count).utf8());
    if (count == Value::integer(0)) throw std::runtime_error("no VM is connected to that broker");
    sayIsWatching(options);
    watch(-1, interruptions, options.seconds);
    const std::string text = String(ask("end", {})).utf8();
    std::string_view rest = text;
    const int cores = std::stoi(std::string(probes::takeUpTo('\0', rest)));
    std::vector<model::Model> models;
    model::readEach(rest, models);
    if (models.empty()) throw std::runtime_error("every VM has stopped answering");
    return merge(std::move(models), cores);
}

std::vector<model::Model> surveyAll(const ModelOptions& options) {
    std::list<attach::Client> clients;
    for (const int pid : options.pids) {
        if (std::ranges::count(options.pids, pid) > 1) {
            throw std::invalid_argument(fmt::format("--pid {} is there twice", pid));
        }
        clients.emplace_back(attach::OsPid{pid});
    }
    for (attach::Client& each : clients) {
        each.ask(attach::Kind::Survey);
    }
    const Interruptions interruptions{SIGINT, SIGTERM};
    sayIsWatching(options);
    watch(clients.front().descriptor(), interruptions, options.seconds);
    std::vector<model::Model> models;
    models.reserve(clients.size());
    for (attach::Client& each : clients) {
        model::readEach(each.ask(attach::Kind::EndSurvey), models);
    }
    return models;
}

}  // namespace

int modelExtractCommand(const ModelOptions& options) {
    if (options.pids.empty() && options.broker.empty())
        throw std::invalid_argument("--pid or --nats is required");
    checkSparesSources(options.outputFile, {});
    io::checkedExtensionOf(options.outputFile, {".json"});
    ReportOutput output(options.outputFile);
    const int cores = coresOf(options.pids);
    const model::Model whole =
        options.pids.empty() ? surveyBroker(options) : merge(surveyAll(options), cores);
    if (rateOf(whole) == 0) {
        fmt::print(stderr,
                   "spyglass: no request came to a Service or an HttpServer in that time, "
                   "so there is no model. Put the VM under load first\n");
        return kExitFailure;
    }
    if (const int status = output.write(writeModel(whole)); status != 0) return status;
    return output.isStandardOutput() ? 0 : printReport(observedAsText(whole));
}

}  // namespace spyglass
