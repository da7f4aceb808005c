#include "probes/reports/formats/profile_format.h"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "probes/reports/formats/collapsed.h"
#include "probes/reports/page/page.h"
#include "probes/reports/pprof/pprof.h"
#include "probes/reports/tally/tally.h"

namespace spyglass::probes {
namespace {

struct FormatRow {
    ProfileFormat format;
    std::string_view name;
    std::array<std::string_view, 4> extensions;
    std::string_view mediaType;
    std::string (*write)(const Profile&);
};

constexpr std::string_view kPlainText = "text/plain; charset=utf-8";

constexpr std::array kFormats{
    FormatRow{ProfileFormat::Tally, "tally", {".txt", ".tally"}, kPlainText, tallyReport},
    FormatRow{ProfileFormat::Collapsed,
              "collapsed",
              {".collapsed", ".folded"},
              kPlainText,
              writeCollapsed},
    FormatRow{ProfileFormat::Pprof,
              "pprof",
              {".pprof", ".pb", ".pb.gz", ".prof"},
              "application/octet-stream",
              writePprof},
    FormatRow{
        ProfileFormat::Html, "html", {".html", ".htm"}, "text/html; charset=utf-8", writePage},
};

}  // namespace

std::string_view nameOf(ProfileFormat format) {
    return kFormats.at(static_cast<std::size_t>(format)).name;
}

ProfileFormat profileFormatNamed(std::string_view name) {
    for (const FormatRow& row : kFormats) {
        if (row.name == name) return row.format;
    }
    throw std::invalid_argument(
        fmt::format("the format is tally, collapsed, pprof or html, not {:?}", name));
}

std::optional<ProfileFormat> profileFormatOfFile(std::string_view path) {
    for (const FormatRow& row : kFormats) {
        for (const std::string_view extension : row.extensions) {
            if (!extension.empty() && path.ends_with(extension)) return row.format;
        }
    }
    return std::nullopt;
}

std::string_view mediaTypeOf(ProfileFormat format) {
    return kFormats.at(static_cast<std::size_t>(format)).mediaType;
}

std::string writeProfile(const Profile& profile, ProfileFormat format) {
    return kFormats.at(static_cast<std::size_t>(format)).write(profile);
}

}  // namespace spyglass::probes
