# The icon of what a die's face means.
takes: {name: miss, size: 4.2}
icon: "{{ {'miss': 'cross', 'fails': 'hit', 'dodges': 'dodge'}[name] | default(name) }}"
size: "{{ size }}"
colour: "{{ {'stun': 'stun', 'destroy': 'destroy', 'dodges': 'repair', 'miss': 'muted', 'none': 'muted'}[name] | default('steel') }}"
