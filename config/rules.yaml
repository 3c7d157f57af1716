# The branch's rules. docs/configuration.md explains each key.
homeCountry: IT
timeZone: Europe/Rome

parcel:
  # Nothing heavier than the largest box is shipped.
  boxes:
    - { name: small-sized box, maxKg: 5, description: for up to 5 kg }
    - { name: medium-sized box, maxKg: 20, description: for up to 20 kg }
    - { name: large-sized box, maxKg: 30, description: for up to 30 kg }
  zones:
    - name: within Italy
      time: 1-3 days
      countries: [IT]
    - name: to the rest of Europe
      time: 4-6 days
      countries: [AD, AL, AT, AX, BA, BE, BG, BY, CH, CY, CZ, DE, DK, EE, ES, FI, FO, FR, GB, GG, GI, GR, HR, HU, IE,
        IM, IS, JE, LI, LT, LU, LV, MC, MD, ME, MK, MT, NL, NO, PL, PT, RO, RS, SE, SI, SK, SM, UA, VA, XK]
  elsewhere: { name: anywhere else, time: 3-4 weeks }
  procedure:
    withBox: Collect the box at the counter, pack and address it there, and pay the clerk.
    ownBox: Your own box is fine. Seal it, address it and hand it in at the counter.

# The kinds of payment slip that a question may name.
billTypes:
  - { value: F35, aliases: [F 35] }
  - MAV
  - RAV
  - 896
  - 674
  - { value: white, aliases: [blank, empty, bianco] }
