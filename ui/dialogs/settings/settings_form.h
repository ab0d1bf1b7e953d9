#pragma once

#include "core/store/settings_store.h"
#include "field_form.h"

namespace luofang {

/// A form whose fields are settings. It follows changes made elsewhere.
class SettingsForm : public FieldForm {
public:
    explicit SettingsForm(SettingsStore& store) : m_store(store)
    {
        connect(&store, &SettingsStore::changed, this, &FieldForm::refresh);
    }

    /// The setting that a chain of members leads to, such as `&Settings::look, &Look::grid`.
    template <class... Members>
    [[nodiscard]] Field field(Members... members) const
    {
        SettingsStore* store = &m_store;
        return {[=] { return toNumber((store->get().*....*members)); },
                [=](int number) {
                    store->update([=](Settings& settings) {
                        auto& value = (settings.*....*members);
                        value = static_cast<std::remove_reference_t<decltype(value)>>(number);
                    });
                }};
    }

private:
    static int toNumber(Millis time) { return static_cast<int>(time.count()); }
    static int toNumber(auto value) { return static_cast<int>(value); }

    SettingsStore& m_store;
};

} // namespace luofang
