#pragma once

#include "core/base/result.h"
#include "core/game/setup.h"

namespace luofang {

/// What something is called in a data file: English, which `dataText` translates.
struct Wording {
    QString name;
    QString summary;
};

/// One file of resources/modes: modes that share a place on the start page.
struct ModeFamily {
    struct Member {
        Mode mode;
        Wording wording;
        QString label; ///< what sets it apart from the others, such as "40"
    };

    QString name;
    int order = 0;      ///< on the start page
    bool isSolo = true; ///< else it belongs to a page of its own
    QString usual;      ///< the id that choosing the family picks; by default the first
    std::vector<Member> members;
};

Result<ModeFamily> parseModeFamily(const QByteArray& bytes);

/// All that the programs carry, in order.
const std::vector<ModeFamily>& modeFamilies();

/// Null for an unknown id.
const ModeFamily* familyOfMode(const QString& id);
const ModeFamily::Member* memberOfMode(const QString& id);

} // namespace luofang
