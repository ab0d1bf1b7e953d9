#include "mode_catalogue.h"

#include "core/base/files.h"
#include "rule_file.h"
#include "setup_fields.h"

#include <QDir>

namespace luofang {

Result<ModeFamily> parseModeFamily(const QByteArray& bytes)
{
    ModeFamily family;
    const Status status = JsonFields::parse(bytes, [&](JsonFields& fields) {
        fields.text("name", family.name, 64);
        fields.integer("order", family.order, 0, 1000);
        fields.boolean("solo", family.isSolo);
        fields.text("usual", family.usual, 40);
        fields.list("modes", family.members, 16, [&](JsonFields& f, ModeFamily::Member& member) {
            member.wording.name = family.name;
            f.text("name", member.wording.name, 64);
            f.text("summary", member.wording.summary, 200);
            f.text("label", member.label, 8);
            describeMode(f, member.mode);
        });
        if (family.members.empty())
            fields.refuse("modes", "[{…}]");
        else if (family.usual.isEmpty())
            family.usual = QString::fromStdString(family.members.front().mode.id);
    });
    if (!status)
        return status.error();
    return family;
}

const std::vector<ModeFamily>& modeFamilies()
{
    static const auto loaded = [] {
        std::vector<ModeFamily> families;
        for (const QFileInfo& file : QDir(":/modes").entryInfoList()) {
            const Result<ModeFamily> family =
                parseModeFamily(*readFile(file.filePath(), ruleFileLimit));
            if (!family)
                qFatal("%s", qPrintable(inFile(file.filePath(), family.error()).message));
            families.push_back(*family);
        }
        std::ranges::stable_sort(families, {}, &ModeFamily::order);
        return families;
    }();
    return loaded;
}

const ModeFamily* familyOfMode(const QString& id)
{
    const auto found =
        std::ranges::find_if(modeFamilies(), [id = id.toStdString()](const ModeFamily& family) {
            return std::ranges::any_of(family.members,
                                       [&](const auto& member) { return member.mode.id == id; });
        });
    return found != modeFamilies().end() ? &*found : nullptr;
}

const ModeFamily::Member* memberOfMode(const QString& id)
{
    const ModeFamily* family = familyOfMode(id);
    if (family == nullptr)
        return nullptr;
    return &*std::ranges::find_if(family->members, [id = id.toStdString()](const auto& member) {
        return member.mode.id == id;
    });
}

} // namespace luofang
