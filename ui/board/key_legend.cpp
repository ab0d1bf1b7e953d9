#include "key_legend.h"

#include "game.h"
#include "key_labels.h"
#include "names.h"
#include "player_input.h"

namespace luofang {

Bindings soloBindings(const Settings& settings)
{
    return settings.look.sideways ? turnedSideways(settings.controls.keys) : settings.controls.keys;
}

QList<LegendPanel::Entry> legendOf(const Settings& settings, const Setup& setup,
                                   const QList<Action>& actions, int keysEach)
{
    Bindings bindings = soloBindings(settings);
    if (!keyWorks(setup, Key::HardDrop))
        bindings[indexOf(Action::Pause)] =
            bindings[indexOf(Action::HardDrop)] + bindings[indexOf(Action::Pause)];

    QList<LegendPanel::Entry> entries;
    for (const Action action : actions) {
        const auto key = keyOf(action);
        QStringList keys;
        for (const QString& name : bindings[indexOf(action)].mid(0, keysEach))
            keys.append(keyLabel(name));
        if (!keys.isEmpty() && (!key || keyWorks(setup, *key)))
            entries.append({keys, Names::action(action)});
    }
    return entries;
}

} // namespace luofang
