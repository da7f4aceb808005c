// The data of the live page. It is for the VM's thread, and covers every isolate.
#pragma once

#include <array>
#include <string>

#include "runtime/inspect/attach/process_reports.h"
#include "runtime/inspect/observe/routes.h"
#include "vm/scheduler/process_table.h"

namespace spyglass::observe {

struct ProcessCounts {
    Batched take(ProcessTable& processes) {
        for (std::size_t index = 0, end = processes.size(); index < end; ++index) {
            if (const Process* each = processes.livingAt(index)) {
                byState[attach::stateIndexOf(*each)] += 1;
                ready += each->state == ProcessState::Ready ? 1 : 0;
                mail += each->mailbox.size();
                longestMailbox = std::max(longestMailbox, each->mailbox.size());
            }
            co_yield 1;
        }
    }

    std::array<std::int64_t, attach::kStateNames.size()> byState{};
    std::int64_t ready = 0;
    std::int64_t mail = 0;
    std::int64_t longestMailbox = 0;
};

Batched writeOverview(Vm& vm, View view, std::string& text);

}  // namespace spyglass::observe
