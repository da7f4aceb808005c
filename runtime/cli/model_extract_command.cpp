#include <fmt/core.h>
#include <sched.h>

#include <algorithm>
#include <csignal>
#include <list>

#include "probes/model/file/model_file.h"
#include "probes/model/report/reports.h"
#include "probes/support/file_extension.h"
#include "runtime/cli/model_commands.h"
#include "runtime/cli/output_place.h"
#include "runtime/cli/report_output.h"
#include "runtime/cli/watch.h"
#include "runtime/inspect/requests/extraction.h"
#include "vm/base/cgroup.h"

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
    fmt::print(stderr, "spyglass: watching requests {}\n",
               options.seconds ? fmt::format("for {} s", *options.seconds) : "until Ctrl-C");
    watch(clients.front(), interruptions, options.seconds);
    std::vector<model::Model> models;
    models.reserve(clients.size());
    for (attach::Client& each : clients) {
        models.push_back(model::readModel(each.ask(attach::Kind::EndSurvey)));
    }
    return models;
}

}  // namespace

int modelExtractCommand(const ModelOptions& options) {
    checkSparesSources(options.outputFile, {});
    io::checkedExtensionOf(options.outputFile, {".json"});
    ReportOutput output(options.outputFile);
    const int cores = coresOf(options.pids);
    const model::Model whole = merge(surveyAll(options), cores);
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
