## Events

vandtia-turns-up = { $seat } turns up what lay underneath: { CARDS($cards) }.

## Refusals

vandtia-not-blind = Nothing is played blind: { $seat } turns up a face-down card only by playing the card on it.
vandtia-pile-alone = { $seat } may take only the pile, with no other card: the face-up cards stay where they are.
