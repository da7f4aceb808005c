#include "compiler/readers/source_path.h"
#include "runtime/cli/jit_listing.h"
#include "runtime/cli/script_report.h"
#include "vm/bytecode/disassembler.h"
#include "vm/vm.h"

namespace spyglass {

int disasmCommand(const RunOptions& options, const std::string& file) {
    if (!options.session.arguments.empty()) throw std::invalid_argument("disasm takes one FILE");
    std::string listing;
    for (const SourceUnit& unit : readPath(file).units) {
        listing += disassemble(unit);
    }
    return printReport(listing);
}

int disasmJitCommand(const RunOptions& options, const std::string& file) {
    checkIsNoFolder(file);
    JitListing listing;
    ReportOutput output("");
    const auto add = [&](const jit::Compilation& each) { listing.add(each); };
    return reportOnScript(
        options, file, output, [&](Vm& vm) { vm.jit.onFinished = add; },
        [&](Vm& /*vm*/) { return listing.text(); });
}

}  // namespace spyglass
