#include "runtime/cli/jit_listing.h"

#include <Zydis/Zydis.h>
#include <dlfcn.h>
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "probes/support/report_text.h"
#include "vm/jit/compilation.h"

namespace spyglass {
namespace {

std::string lineIn(const Code& code, std::size_t index) {
    return fmt::format("{}, line {}", probes::printable(code.name()),
                       code.function.positions.at(index).line);
}

std::string headingOf(const CompiledCode& compiled) {
    const Code& code = compiled.code;
    std::string name = probes::printable(code.name());
    if (compiled.entryIndex == 0) return name;
    return fmt::format("{}, from the loop at line {}", name,
                       code.function.positions.at(compiled.entryIndex).line);
}

}  // namespace

JitListing::JitListing() {
    const std::string name = fmt::format("libZydis.so.{}.{}", ZYDIS_VERSION_MAJOR(ZYDIS_VERSION),
                                         ZYDIS_VERSION_MINOR(ZYDIS_VERSION));
    void* library = dlopen(name.c_str(), RTLD_NOW);
    if (library != nullptr) disassemble_ = dlsym(library, "ZydisDisassembleIntel");
    if (disassemble_ == nullptr) {
        throw std::runtime_error(fmt::format("disasm --jit needs {}: install Zydis", name));
    }
}

void JitListing::add(const jit::Compilation& compilation) {
    const CompiledCode& compiled = *compilation.compiled;
    if (compilation.refusal != nullptr) {
        text_ += fmt::format("== {}: not compiled, since it {}\n\n", headingOf(compiled),
                             compilation.refusal);
        return;
    }
    text_ +=
        fmt::format("== {}: {} bytes", headingOf(compiled), compiled.machineCode->bytes().size());
    if (compiled.generation > 0) text_ += fmt::format(", version {}", compiled.generation + 1);
    text_ += "\n-- Sends\n";
    for (const jit::InliningNote& note : compilation.notes) {
        text_ += fmt::format("{:{}}line {}: {} is {}{}\n", "", 2 * note.depth, note.line,
                             probes::printable(note.callee),
                             note.obstacle == nullptr ? "inlined" : "called: ",
                             note.obstacle == nullptr ? "" : note.obstacle);
    }
    text_ += "-- Graph\n" + compilation.graphText + "-- Machine code\n";
    addMachineCode(compilation);
    text_ += '\n';
}

void JitListing::addMachineCode(const jit::Compilation& compilation) {
    const CompiledCode& compiled = *compilation.compiled;
    const auto disassemble = std::bit_cast<decltype(&ZydisDisassembleIntel)>(disassemble_);
    const auto bytes = compiled.machineCode->bytes().first(compiled.instructionBytes);
    ZydisDisassembledInstruction each;
    for (std::size_t offset = 0; offset < bytes.size(); offset += each.info.length) {
        const auto rest = bytes.subspan(offset);
        if (ZYAN_FAILED(
                disassemble(ZYDIS_MACHINE_MODE_LONG_64, offset, rest.data(), rest.size(), &each)))
            break;
        const auto mark = std::ranges::find(compilation.marks, offset, &jit::PositionMark::offset);
        if (mark != compilation.marks.end()) {
            const CompiledCall& call = *compiled.positions.at(mark->position);
            text_ += fmt::format("      ; {}\n", lineIn(*call.code, call.nextIndex - 1));
        }
        text_ += fmt::format("{:04X}  {}\n", offset, static_cast<const char*>(each.text));
    }
}

std::string JitListing::text() const {
    return text_.empty() ? "Nothing was compiled.\n" : text_;
}

}  // namespace spyglass
