#include "probes/reports/traces/json_arguments.h"

namespace spyglass::probes {

ReportText& operator<<(ReportText& out, JsonArguments arguments) {
    const Record& record = arguments.record;
    const std::span<const ArgumentInfo> row = record.info().arguments;
    out << R"("pid":)" << record.pid();
    for (std::size_t index = 1; index < row.size(); ++index) {
        const std::string_view text = record.texts[index];
        out << R"(,")" << row[index].name;
        if (row[index].type == ArgumentType::Integer) {
            out << R"(":)" << record.integers[index];
        } else if (row[index].type == ArgumentType::String || isUtf8(text)) {
            out << R"(":)" << JsonString{text};
        } else {
            out << R"(_base64":")" << Base64{text} << '"';
        }
    }
    if (record.isCut) out << R"(,"cut":true)";
    return out;
}

}  // namespace spyglass::probes
