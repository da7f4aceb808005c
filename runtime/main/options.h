// The options of each command, for the parser in main.cpp.
#pragma once

#include <CLI/CLI.hpp>

#include "runtime/cli/attach_commands.h"
#include "runtime/cli/model_commands.h"
#include "runtime/cli/profile_command.h"
#include "runtime/cli/project_commands.h"
#include "runtime/cli/test_command.h"
#include "runtime/cli/trace_command.h"
#include "runtime/cli/value_command.h"

namespace spyglass {

using ModelCommands = std::vector<std::pair<const CLI::App*, int (*)(const ModelOptions&)>>;

void addLoadOptions(CLI::App& command, RunOptions& options);
void addBundleOptions(CLI::App& command, BundleOptions& options);
void addRunOptions(CLI::App& command, RunOptions& options);
void addTestOptions(CLI::App& command, TestOptions& options);
void addTraceOptions(CLI::App& command, TraceOptions& options);
void addProfileOptions(CLI::App& command, ProfileOptions& options);
void addRunOptionsUnlessPid(CLI::App& command, RunOptions& options);
void addValueOptions(CLI::App& command, ValueOptions& options);
void addHeapOptions(CLI::App& command, HeapCommandOptions& options);
void addPsOptions(CLI::App& command, PsOptions& options);
void addTopOptions(CLI::App& command, TopOptions& options);
ModelCommands addModelCommands(CLI::App& app, ModelOptions& options);

template <typename Pids>
CLI::Option* addPidOption(CLI::App& command, Pids& pids, const std::string& description) {
    return command.add_option("-p,--pid", pids, description)
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""))
        ->type_name("PID");
}

}  // namespace spyglass
