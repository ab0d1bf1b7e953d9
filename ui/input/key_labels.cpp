#include "key_labels.h"

#include "key_places.h"
#include "windows_keyboard.h"
#include "x11_keyboard.h"

#include <QCoreApplication>
#include <QHash>
#include <QKeyEvent>

namespace luofang {
namespace {

QHash<const KeyPlace*, QString>& learntLabels()
{
    static QHash<const KeyPlace*, QString> labels;
    return labels;
}

class KeyLabels {
    Q_DECLARE_TR_FUNCTIONS(KeyLabels)

public:
    static QString of(const KeyPlace& place, bool withSide)
    {
        if (place.holdsCharacter())
            return character(place);
        if (place.keypad)
            return tr("Num %1").arg(named(place.usKey));
        const QLatin1String name(place.name);
        const bool paired = place.usKey == Qt::Key_Shift || place.usKey == Qt::Key_Control;
        if (!paired || !withSide)
            return named(place.usKey);
        return (name.endsWith(u"Left") ? tr("Left %1") : tr("Right %1")).arg(named(place.usKey));
    }

    static QString ofButton(const QString& name)
    {
        const auto stick = [&](const QString& pattern) {
            const bool less = name.startsWith('-');
            return pattern.arg(name.endsWith('x') ? named(less ? Qt::Key_Left : Qt::Key_Right)
                                                  : named(less ? Qt::Key_Up : Qt::Key_Down));
        };
        if (name.startsWith('-') || name.startsWith('+'))
            return stick(name.contains(u"left") ? tr("L stick %1") : tr("R stick %1"));
        const QString pad = tr("D-pad %1");
        const QHash<QString, QString> labels{
            {"dpleft", pad.arg(named(Qt::Key_Left))},
            {"dpright", pad.arg(named(Qt::Key_Right))},
            {"dpup", pad.arg(named(Qt::Key_Up))},
            {"dpdown", pad.arg(named(Qt::Key_Down))},
            {"leftshoulder", "LB"},
            {"rightshoulder", "RB"},
            {"lefttrigger", "LT"},
            {"righttrigger", "RT"},
            {"leftstick", "L3"},
            {"rightstick", "R3"},
        };
        return labels.value(name, name.left(1).toUpper() + name.mid(1));
    }

private:
    static QString character(const KeyPlace& place)
    {
        QString text = x11::characterAt(place.x11Code) + windows::characterAt(place.windowsCode);
        if (text.isEmpty())
            text = learntLabels().value(&place, QChar(place.usKey));
        // The capital of ß is two letters.
        return text.toUpper().size() == text.size() ? text.toUpper() : text;
    }

    static QString named(int key)
    {
        switch (key) {
        case Qt::Key_Left: return QStringLiteral("←");
        case Qt::Key_Right: return QStringLiteral("→");
        case Qt::Key_Up: return QStringLiteral("↑");
        case Qt::Key_Down: return QStringLiteral("↓");
        case Qt::Key_Space: return tr("Space");
        case Qt::Key_Return:
        case Qt::Key_Enter: return tr("Enter");
        case Qt::Key_Backspace: return tr("Backspace");
        case Qt::Key_Shift: return QStringLiteral("Shift");
        case Qt::Key_Control: return QStringLiteral("Ctrl");
        default: return QKeySequence(key).toString(QKeySequence::PortableText);
        }
    }
};

} // namespace

QString keyLabel(const QString& name)
{
    const KeyPlace* place = findPlace(name);
    return place ? KeyLabels::of(*place, true) : name;
}

QString buttonLabel(const QString& name)
{
    return KeyLabels::ofButton(name);
}

QString keysLabel(const Bindings& bindings, Action action, int most)
{
    const QStringList& names = bindings[indexOf(action)];
    QStringList labels;
    for (const QString& name : names) {
        const KeyPlace* place = findPlace(name);
        if (!place || labels.size() >= most)
            continue;
        const auto twins = std::count_if(names.begin(), names.end(), [&](const QString& other) {
            const KeyPlace* twin = findPlace(other);
            return twin && twin->usKey == place->usKey;
        });
        labels << KeyLabels::of(*place, twins < 2);
        labels.removeDuplicates();
    }
    return labels.join(QStringLiteral(" / "));
}

void learnKeyLabel(const QKeyEvent& event)
{
    const KeyPlace* place = placeOf(event);
    const QString text = event.text();
    if (place && event.modifiers() == Qt::NoModifier && text.size() == 1 && text[0].isPrint())
        learntLabels()[place] = text;
}

} // namespace luofang
