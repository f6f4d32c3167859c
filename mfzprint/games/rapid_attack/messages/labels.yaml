# What the workshop's forms say of a field, where fields.yaml will not do.
help.company: {en: The company that it belongs to., ru: "Рота, в которую он входит."}
